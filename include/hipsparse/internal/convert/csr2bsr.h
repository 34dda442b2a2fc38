/** @file
 *  To, from and between BSR and GEBSR. Each call does what the rocSPARSE call of the like name does. */
#ifndef HIPSPARSE_INTERNAL_CSR2BSR_H
#define HIPSPARSE_INTERNAL_CSR2BSR_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Writes the offsets of the result's block rows, and counts its blocks. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m,
                                                        int n, const hipsparseMatDescr_t descrA, const int *csrRowPtrA,
                                                        const int *csrColIndA, int blockDim,
                                                        const hipsparseMatDescr_t descrC, int *bsrRowPtrC,
                                                        int *bsrNnzb);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m,
                                                          int n, const hipsparseMatDescr_t csr_descr,
                                                          const int *csrRowPtr, const int *csrColInd,
                                                          const hipsparseMatDescr_t bsr_descr, int *bsrRowPtr,
                                                          int rowBlockDim, int colBlockDim, int *bsrNnzDevhost,
                                                          void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXgebsr2gebsrNnz(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC,
    int *bsrRowPtrC, int rowBlockDimC, int colBlockDimC, int *nnzTotalDevHostPtr, void *buffer);
/**@}*/

/**@{*/
/** Writes the result's blocks, with zeros where the source has no entry. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const float *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, float *bsrValC, int *bsrRowPtrC,
                                                     int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const double *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, double *bsrValC, int *bsrRowPtrC,
                                                     int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipComplex *bsrValC,
                                                     int *bsrRowPtrC, int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const hipDoubleComplex *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipDoubleComplex *bsrValC,
                                                     int *bsrRowPtrC, int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr, const float *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd,
                                                       const hipsparseMatDescr_t bsr_descr, float *bsrVal,
                                                       int *bsrRowPtr, int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                       void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr, const double *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd,
                                                       const hipsparseMatDescr_t bsr_descr, double *bsrVal,
                                                       int *bsrRowPtr, int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                       void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr, const hipComplex *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd,
                                                       const hipsparseMatDescr_t bsr_descr, hipComplex *bsrVal,
                                                       int *bsrRowPtr, int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                       void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr,
                                                       const hipDoubleComplex *csrVal, const int *csrRowPtr,
                                                       const int *csrColInd, const hipsparseMatDescr_t bsr_descr,
                                                       hipDoubleComplex *bsrVal, int *bsrRowPtr, int *bsrColInd,
                                                       int rowBlockDim, int colBlockDim, void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const float *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, float *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const double *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, double *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, hipComplex *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, hipDoubleComplex *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
/**@}*/

/**@{*/
/** Gives the bytes of the conversion's buffer. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const float *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const double *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const hipComplex *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const hipDoubleComplex *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const float *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const double *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const hipComplex *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const hipDoubleComplex *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const float *bsrVal, const int *bsrRowPtr,
                                                                    const int *bsrColInd, int rowBlockDim,
                                                                    int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const double *bsrVal, const int *bsrRowPtr,
                                                                    const int *bsrColInd, int rowBlockDim,
                                                                    int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const hipComplex *bsrVal, const int *bsrRowPtr,
                                                                    const int *bsrColInd, int rowBlockDim,
                                                                    int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const hipDoubleComplex *bsrVal,
                                                                    const int *bsrRowPtr, const int *bsrColInd,
                                                                    int rowBlockDim, int colBlockDim,
                                                                    size_t *pBufferSizeInBytes);
/**@}*/

/**@{*/
/** Makes a CSR entry of every element of every block. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA, const float *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, float *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA, const double *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, double *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA,
                                                     const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                     const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipComplex *csrValC,
                                                     int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA,
                                                     const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                     const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipDoubleComplex *csrValC,
                                                     int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA, const float *bsrValA,
                                                       const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDim,
                                                       int colBlockDim, const hipsparseMatDescr_t descrC,
                                                       float *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA, const double *bsrValA,
                                                       const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDim,
                                                       int colBlockDim, const hipsparseMatDescr_t descrC,
                                                       double *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA,
                                                       const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                       const int *bsrColIndA, int rowBlockDim, int colBlockDim,
                                                       const hipsparseMatDescr_t descrC, hipComplex *csrValC,
                                                       int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA,
                                                       const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                       const int *bsrColIndA, int rowBlockDim, int colBlockDim,
                                                       const hipsparseMatDescr_t descrC, hipDoubleComplex *csrValC,
                                                       int *csrRowPtrC, int *csrColIndC);
/**@}*/

/**@{*/
/** Orders the blocks by column, and copies each as it is. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const float *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         float *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const double *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         double *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const hipComplex *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         hipComplex *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const hipDoubleComplex *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         hipDoubleComplex *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
